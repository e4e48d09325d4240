# Each room names the rooms that it may include, so a wrong include fails to build.
subdir('base')
subdir('rules')
subdir('pack')
subdir('table')
subdir('store')
subdir('view')
subdir('lab')
subdir('print')
subdir('serve')
subdir('cli')
subdir('app')

alias_target('programs', cli, app, settings_schema, sounds, translations[0])
