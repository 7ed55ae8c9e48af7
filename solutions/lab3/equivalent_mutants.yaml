# Mutants of the solution that keep their marks, and why that is right. See docs/fairness.md.
- question: stable_cost
  reason: Outcomes are 0 or 1, so y >= 1 is y == 1.
  lines:
  - return np.sum(softplus(np.where(y >= 1, -z, z)))
- question: nonconvex_pair
  reason: Another pair whose gap is more than 0.3. Any such pair is right.
  lines:
  - nonconvex_pair = np.array([[- 4, 0.6], [-5, -0.9]])
  - nonconvex_pair = np.array([[- 6, 0.6], [-5, -0.9]])
  - nonconvex_pair = np.array([[-5, 0.6], [- 4, -0.9]])
  - nonconvex_pair = np.array([[-5, 0.6], [- 6, -0.9]])
  - nonconvex_pair = np.array([[-5, 0.6], [-5, - 1.9]])
  - nonconvex_pair = np.array([[-5, 0.6], [not 5, -0.9]])
  - nonconvex_pair = np.array([[-5, 0.6], [~5, -0.9]])
  - nonconvex_pair = np.array([[~5, 0.6], [-5, -0.9]])
