"""What is known about a class's grades, as plain data. `folder` keeps it, and `reports` show it."""
