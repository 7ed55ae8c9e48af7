#!/usr/bin/env bash
# Rehearse Gradescope in a clean root file system. Run it as root from the repository's root:
#
#   tests/tools/rehearse_gradescope.sh [LAB]
#
# It needs debootstrap and a few minutes. SUITE and MIRROR choose the system: Gradescope's default
# is Ubuntu 22.04 (SUITE=jammy, with Ubuntu's mirror). PYTHON_PREFIX names a Python installation to
# copy in and use in place of the system's, for trying 3.10 on a system that has another version.
set -euo pipefail
lab=${1:-lab1}
python=${PYTHON:-.venv/bin/python}
work=$(mktemp -d)
root=$work/root
group=
limited=()

finish() {
  [ -z "$group" ] || rmdir $group || true
  rm -rf --one-file-system "$work"
}
trap finish EXIT

# The mounts live in a private namespace, so they end with the command.
inside() {
  "${limited[@]}" unshare --mount --pid --fork bash -c '
    root=$1; shift
    mount -t proc proc "$root/proc"
    exec chroot "$root" env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
      ${PIP_CERT:+PIP_CERT=/etc/host-ca.crt} "$@"' - "$root" "$@"
}

"$python" -m logitlab build "$lab" --out "$work/build"
debootstrap --variant=minbase "${SUITE:-bookworm}" "$root" ${MIRROR:-} >"$work/debootstrap.log"
cp /etc/hosts /etc/resolv.conf "$root/etc/"
[ -z "${PIP_CERT:-}" ] || cp "$PIP_CERT" "$root/etc/host-ca.crt"
if [ -n "${PYTHON_PREFIX:-}" ]; then
  inside sh -c 'apt-get update -qq && apt-get install -y -qq --no-install-recommends python3 \
    libbz2-1.0 libffi8 liblzma5 libsqlite3-0 libssl3 >/dev/null'
  cp -a "$PYTHON_PREFIX/." "$root/usr/local/"
  inside ldconfig
fi

mkdir -p "$root/autograder"
"$python" -m zipfile -e "$work/build/$lab/$lab-gradescope.zip" "$root/autograder/source"
install "$root/autograder/source/run_autograder" "$root/autograder/"
inside bash /autograder/source/setup.sh >"$work/setup.log"
find "$root/tmp" -mindepth 1 -delete
inside /opt/logitlab/bin/python --version

# Gradescope's default container has half a CPU and 768 MB.
if [ -f /sys/fs/cgroup/cgroup.controllers ]; then
  limited=(systemd-run --quiet --scope -p CPUQuota=50% -p MemoryMax=768M -p MemorySwapMax=0)
else
  below_ours() { echo "/sys/fs/cgroup/$1$(sed -nE "s/^[0-9]+:$1(,cpuacct)?://p" /proc/self/cgroup)"; }
  cpu=$(below_ours cpu)/logitlab-$$ memory=$(below_ours memory)/logitlab-$$
  mkdir ${group:="$cpu $memory"}
  echo 50000 >"$cpu/cpu.cfs_quota_us"
  echo 768M >"$memory/memory.limit_in_bytes"
fi

"$python" tests/tools/rehearsal_cases.py write "$lab" "$work/cases"
for case in "$work"/cases/*; do
  rm -rf "$root/autograder/submission" "$root/autograder/results"
  cp -r "$case" "$root/autograder/submission"
  mkdir "$root/autograder/results"
  echo '{"previous_submissions": []}' >"$root/autograder/submission_metadata.json"
  chmod -R a+rX "$root/autograder"
  began=$SECONDS
  status=0
  (
    for each in $group; do echo $BASHPID >"$each/cgroup.procs"; done
    inside sh -c 'cd /autograder && ./run_autograder'
  ) >"$work/stdout" || status=$?
  "$python" tests/tools/rehearsal_cases.py check "$(basename "$case")" \
    "$root/autograder/results/results.json" "$status" "$work/stdout"
  echo " in $((SECONDS - began)) s"
done
[ -z "$group" ] || echo "Peak memory: $(($(cat "$memory/memory.max_usage_in_bytes") >> 20)) MB"
echo "The rehearsal passed."
