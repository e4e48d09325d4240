# Each room names the rooms that it may include, so a wrong include fails to build.
subdir('rules')
subdir('pack')
subdir('table')
subdir('store')
subdir('lab')
subdir('cli')
alias_target('programs', cli)
