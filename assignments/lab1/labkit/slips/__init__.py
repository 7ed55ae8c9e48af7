"""Finding a slip: trying small edits of a student's own code until every example passes.

`edits` lists the edits of a piece of code, by the rules in `arithmetic`, `steps`, `words`,
`layout`, `fits` and `syntax`. In the student's process, `draft` picks out the code behind an
answer, and `bench` runs it with an edit made. Where the tests run, `labkit.slip_search` says
what to try, and compares the results.
"""
