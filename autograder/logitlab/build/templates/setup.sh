#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
trap 'echo "logitlab: set-up FAILED at line $LINENO of setup.sh" >&2' ERR

export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
apt-get install -y -qq --no-install-recommends python3 python3-venv libseccomp2 ca-certificates

# A separate environment leaves the system's packages, which Gradescope itself uses, alone.
python3 -m venv /opt/logitlab
/opt/logitlab/bin/python -m pip install --quiet --no-cache-dir --no-deps --only-binary :all: \
  --requirement /autograder/source/requirements.txt
chmod -R a+rX /opt/logitlab

id logitlab-student >/dev/null 2>&1 ||
  useradd --system --no-create-home --shell /usr/sbin/nologin logitlab-student

# Fail now, and not on the first submission, if the grader cannot load. This also compiles it and
# builds matplotlib's font cache.
cd /autograder/source
PYTHONPATH=files /opt/logitlab/bin/python -c \
  'import logitlab.gradescope, logitlab.sandbox.syscalls, marking, matplotlib.font_manager'
