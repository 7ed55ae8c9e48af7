# Grades with confinement on macOS and Windows. docs/container.md has the command.
FROM debian:trixie-slim

RUN apt-get update -qq \
 && apt-get install -y -qq --no-install-recommends python3 python3-venv libseccomp2 ca-certificates \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --system --no-create-home --shell /usr/sbin/nologin logitlab-student \
 && install -d -m 700 /grading

COPY requirements/grader.txt /grading/kit/requirements/grader.txt
RUN python3 -m venv /opt/logitlab \
 && /opt/logitlab/bin/pip install --quiet --no-cache-dir --no-deps --only-binary :all: \
      --requirement /grading/kit/requirements/grader.txt

# Student code runs as logitlab-student, who can read the libraries and cannot enter /grading. The
# kit holds the solutions, so it stays in there and is not installed.
COPY autograder /grading/kit/autograder
COPY solutions /grading/kit/solutions
COPY data /grading/kit/data
# The instructor's time zone is not known in here, and TZ says so: a due time must then name one.
ENV PATH=/opt/logitlab/bin:/usr/bin:/bin PYTHONPATH=/grading/kit/autograder LANG=C.UTF-8 \
    LOGITLAB_STUDENT_USER=logitlab-student TZ="<-00>0"
# Compile once, and build matplotlib's font cache, since a container keeps nothing between runs.
RUN python -m compileall -q /grading/kit/autograder && python -c 'import matplotlib.font_manager'

# Docker Desktop ignores the owners of mounted files, so the mount has a closed folder above it.
WORKDIR /grading/work

# The places where anyone may write are closed here, since Docker makes some anew for each run.
# -P keeps Python from importing a submitted script that has a library's name.
ENTRYPOINT ["sh", "-ec", "for shared in /tmp /var/tmp /dev/shm /dev/mqueue /run/lock; do [ ! -w $shared ] || chmod o-w $shared; done; exec python -P -m logitlab \"$@\"", "logitlab"]
