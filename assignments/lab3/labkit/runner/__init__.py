"""Running a notebook in a process of its own. The grader and a notebook's last cell both use it.

Outside: `launcher` starts processes, `session` talks to one and restarts it after a fault, `watch`
enforces the limits, and `interface` is what a lab's tests may ask of a session.
Inside: `zygote` forks, a `Confinement` locks the fork down, `shell` makes it like Jupyter,
`student` answers requests, and `guard` interrupts slow code.
`wire` and `trace` are all that passes between the two.

Import nothing of labkit lazily here: once a lab is loaded, `labkit` means that lab's own copy.
"""
