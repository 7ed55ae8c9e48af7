"""The student process, and the judge's hold on it.

The judge's side: `launcher` starts processes, `session` talks to one and restarts it after a fault,
`watch` enforces the limits from outside. The student's side: `zygote` forks, `confine` locks the
fork down, `student` answers requests, `guard` interrupts slow code from inside. `wire` and `trace`
are all that passes between the two.
"""
