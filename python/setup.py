"""Has Maven build the jar, which goes into both the wheel and the source archive."""

import shutil
import subprocess
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
JAR = HERE / "src/mimax/mimax.jar"
NEEDS = "building mimax needs JDK 17 or later and Maven 3.8 or later; its wheel needs only Java"


def build_jar():
    if (HERE / "PKG-INFO").exists():  # a source archive, which has the jar and not its sources
        return
    maven = shutil.which("mvn")
    if maven is None:
        raise SystemExit(f"mvn is not on the PATH: {NEEDS}")
    command = [maven, "-B", "-q", "-Dquick", "-Dmaven.test.skip", "-pl", "mimax-examples", "-am", "package"]
    if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL).returncode:
        raise SystemExit(f"Maven failed: {NEEDS}")
    shutil.copyfile(ROOT / "mimax-examples/target/mimax.jar", JAR)


def with_jar(command):
    class WithJar(command):
        def run(self):
            build_jar()
            super().run()

    WithJar.__name__ = command.__name__  # setuptools looks up a command's options by this name
    return WithJar


setup(cmdclass={"build_py": with_jar(build_py), "sdist": with_jar(sdist)})
