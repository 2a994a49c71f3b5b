"""ownership.sh, for images that lack a shell or its tools."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable


def chown_below(folder: str, owner: str, is_wanted: Callable[[os.stat_result], bool], spared: str = "") -> None:
    uid, gid = map(int, owner.split(":"))
    device = os.stat(folder).st_dev
    pending = [folder]
    while pending:
        path = pending.pop()
        stats = os.lstat(path)
        if stats.st_dev != device or path == spared:
            continue
        if is_wanted(stats):
            os.lchown(path, uid, gid)
        if os.path.isdir(path) and not os.path.islink(path):
            pending += [os.path.join(path, name) for name in os.listdir(path)]


def survey(workspace: str, *paths: str) -> None:
    stats = os.stat(workspace)
    print(f"{os.getuid()}:{os.getgid()}\n{stats.st_uid}:{stats.st_gid}")
    for answer in [os.access(workspace, os.W_OK), *map(os.path.exists, paths)]:
        print("yes" if answer else "no")


def lend(from_uid: str, owner: str, workspace: str, spared: str) -> None:
    chown_below(workspace, owner, lambda stats: stats.st_uid == int(from_uid), spared)


def restore(owner: str, stamp: str, *folders: str) -> None:
    uid, since = int(owner.split(":")[0]), os.stat(stamp).st_mtime
    for folder in folders:
        chown_below(folder, owner, lambda stats: stats.st_uid != uid and stats.st_ctime > since)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
