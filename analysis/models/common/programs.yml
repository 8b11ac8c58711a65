# The programs that code starts.
shells: "{,**/}{sh,bash,zsh,dash,ksh,cmd,powershell,pwsh}{,.exe}"
script-options: [-c, -lc, /c, -command]

# Each has an option that runs a command or writes a file.
risky-programs: "{,**/}{git,hg,svn,curl,wget,tar,zip,ssh,scp,rsync,find,sed,rg,kubectl,docker}"

# The word after one of these is its value, and is never taken for an option.
options-with-a-value:
  - [-b, -B, -C, -c, -d, -e, -F, -H, -m, -n, -o, -u, -X, -name, -iname]
  - [--message, --author, --branch, --name, --namespace, --output, --header, --data, --url]
  - [--grep, --since, --until, --format, --file, --context, --regexp, --glob]
