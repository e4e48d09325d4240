# Each room names the rooms that it may include, so a wrong include fails to build.
subdir('rules')
subdir('pack')
subdir('table')
subdir('store')
subdir('lab')
subdir('cli')
subdir('app')

alias_target('programs', cli, app, settings_schema, sounds, translations[0])
