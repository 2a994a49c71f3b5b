#!/bin/sh
# Who owns the mounted files, as the container sees it. ownership.py does the same for images that lack the tools.
#   survey WORKSPACE PATH...       prints this user, the workspace's owner, and "yes" or "no" for: the workspace is
#                                  writable; each path exists
#   lend FROM_UID OWNER WORKSPACE SPARED
#                                  hands over what FROM_UID owns, but for the folder SPARED
#   restore OWNER STAMP FOLDER...  takes back what others changed since STAMP was written
set -u
PATH=${PATH:-}:/usr/bin:/bin
for tool in id stat find chown; do command -v $tool >/dev/null || exit 127; done
answer() { if test "$@"; then echo yes; else echo no; fi; }
action=$1
shift
case $action in
  survey)
    echo "$(id -u):$(id -g)"
    stat -c %u:%g "$1" || exit
    answer -w "$1"
    shift
    for path; do answer -e "$path"; done
    ;;
  lend) find "$3" -xdev -path "$4" -prune -o -user "$1" -exec chown -h "$2" {} + ;;
  restore)
    owner=$1 stamp=$2
    shift 2
    # BusyBox has no -cnewer.
    if find "$stamp" -cnewer "$stamp" >/dev/null 2>&1; then
      find "$@" -xdev ! -user "${owner%:*}" -cnewer "$stamp" -exec chown -h "$owner" {} +
    else
      find "$@" -xdev ! -user "${owner%:*}" -exec chown -h "$owner" {} +
    fi
    ;;
esac
