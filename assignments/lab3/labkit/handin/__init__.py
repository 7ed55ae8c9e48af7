"""The last cell: get the notebook that is on screen, try it as the grader will, and zip it."""
