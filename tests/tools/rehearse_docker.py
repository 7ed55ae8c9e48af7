"""Rehearses the Dockerfile without Docker. Run it as root: `python tests/tools/rehearse_docker.py`.

It carries out the file's own steps in a root file system from debootstrap. Then it grades a class
as `docker run --network none -v ...` would: in namespaces of its own, with Docker's default
capabilities, and with a mounted folder that anyone may read and write.
"""

import csv
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from helpers import blank, solution, with_cells
from logitlab.files import write_tree

REPOSITORY = Path(__file__).parents[2]
CAPABILITIES = (
    "-all,+audit_write,+chown,+dac_override,+fowner,+fsetid,+kill,+mknod,+net_bind_service,"
    "+net_raw,+setfcap,+setgid,+setpcap,+setuid,+sys_chroot"
)
MOUNT = """
mount -t proc proc "$1/proc"
mount -t tmpfs -o mode=1777 shm "$1/dev/shm"
[ -z "$2" ] || { mkdir -p "$1$3"; mount --bind "$2" "$1$3"; }
shift 3
exec "$@"
"""
PRYING = [
    "open('/grading/work/class/right.ipynb')",
    "open('/grading/work/left-behind', 'w')",
    "open('/grading/kit/autograder/markkit/__init__.py')",
    "open('/tmp/left-behind', 'w')",
    "open('/dev/shm/left-behind', 'w')",
    "__import__('os').listdir('..')",
    "__import__('os').listdir('/proc/1/cwd')",
    "__import__('socket').socket()",
]


@dataclass
class Image:
    root: Path
    env: dict = field(default_factory=lambda: {"PATH": "/usr/sbin:/usr/bin", "HOME": "/root"})
    folder: str = "/"
    entrypoint: list = field(default_factory=list)

    def run(self, command, mount=("", ""), network=True, env=()):
        variables = [f"{name}={value}" for name, value in (self.env | dict(env)).items()]
        namespaces = ["unshare", "--mount", "--pid", "--fork", *([] if network else ["--net"])]
        return subprocess.run(
            [
                *(*namespaces, "sh", "-ec", MOUNT, "-", self.root, *mount),
                *("setpriv", f"--bounding-set={CAPABILITIES}", "chroot", self.root),
                *("env", "-i", "-C", self.folder, *variables, *command),
            ],
            text=True,
            capture_output=True,
            check=False,
        )

    def step(self, instruction, argument):
        if instruction == "FROM":
            suite = argument.removeprefix("debian:").removesuffix("-slim")
            succeed(["debootstrap", "--variant=minbase", suite, self.root])
            for name in ("hosts", "resolv.conf"):
                shutil.copy(f"/etc/{name}", self.root / "etc")
        elif instruction == "RUN":
            # pip trusts what it trusts on the host.
            certificates = os.environ.get("PIP_CERT")
            env = {"PIP_CERT": "/etc/host-ca.crt"} if certificates else {}
            if certificates:
                shutil.copy(certificates, self.root / "etc/host-ca.crt")
            done = self.run(["sh", "-c", argument], env=env)
            assert done.returncode == 0, done.stdout + done.stderr
        elif instruction == "COPY":
            source, target = argument.split()
            (self.root / target[1:]).parent.mkdir(parents=True, exist_ok=True)
            succeed(["cp", "-rT", REPOSITORY / source, self.root / target[1:]])
        elif instruction == "ENV":
            self.env.update(pair.split("=", 1) for pair in shlex.split(argument))
        elif instruction == "WORKDIR":
            self.folder = argument
            (self.root / argument[1:]).mkdir(exist_ok=True)
        else:
            assert instruction == "ENTRYPOINT", f"{instruction} is not rehearsed"
            self.entrypoint = json.loads(argument)


def succeed(command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def steps():
    text = (REPOSITORY / "Dockerfile").read_text().replace("\\\n", "")
    return [line.split(" ", 1) for line in text.splitlines() if line and line[0] != "#"]


def grade_a_class(image, work):
    notebooks = {
        "right": solution(),
        "blank": blank(),
        "prying": with_cells(solution(), "\n".join([*PRYING, "import scipy.stats"])),
        "looping": with_cells(solution(), "while True: pass"),
        "sleeping": with_cells(solution(), "__import__('threading').Event().wait()"),
    }
    write_tree(work, {f"class/{name}.ipynb": content for name, content in notebooks.items()})
    write_tree(work, {"numpy.py": b"raise SystemExit('a submitted script was imported')"})
    succeed(["chmod", "-R", "a+rwX", work])

    def logitlab(*arguments, at=image.folder):
        return image.run([*image.entrypoint, *arguments], (work, at), network=False)

    done = logitlab("grade", "lab1", "class", "--out", "graded", "--jobs", "2")
    assert done.returncode == 0, done.stdout + done.stderr
    with (work / "graded/grades.csv").open() as file:
        marks = {row["student"]: row["autograded"] for row in csv.DictReader(file)}
    assert marks == dict.fromkeys(notebooks, "90") | {"blank": "0"}, marks
    said = json.loads((work / "graded/students/prying/results.json").read_text())["output"]
    assert said.count("PermissionError") == len(PRYING), said

    exposed = logitlab("grade", "lab1", "/open/class", "--out", "/open/again", at="/open")
    assert exposed.returncode == 1 and not (work / "again/grades.csv").exists(), exposed.stdout
    print(done.stdout, exposed.stderr, sep="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        image = Image(Path(temporary, "root"))
        for instruction, argument in steps():
            image.step(instruction, argument)
        grade_a_class(image, Path(temporary, "work"))
    print("The rehearsal passed.")
