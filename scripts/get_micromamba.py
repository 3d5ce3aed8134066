"""Installs micromamba from conda-forge into the folder given, for machines that have no conda of any kind."""

import asyncio
import sys

import rattler


async def install(folder: str) -> None:
    packages = await rattler.solve(["conda-forge"], ["micromamba"], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(packages, folder, show_progress=False)


asyncio.run(install(sys.argv[1]))
