# Mutants of the solution that keep their marks, and why that is right. See docs/fairness.md.
- question: appetite_d
  reason: Of "good" and "poor", only "good" sorts at or before "good".
  lines:
  - appetite_d = (appetite <= "good").astype(int)
- question: line_fit
  reason: Another start from which minimize reaches the same optimum. A fit is judged by its parameters and cost, and those do not change.
  lines:
  - line_fit = minimize(rmse_any_line, [+0.5, 0.1], args=(hemoglobin, appetite_d))
  - line_fit = minimize(rmse_any_line, [- -0.5, 0.1], args=(hemoglobin, appetite_d))
  - line_fit = minimize(rmse_any_line, [- 1.5, 0.1], args=(hemoglobin, appetite_d))
  - line_fit = minimize(rmse_any_line, [-0.5, -0.9], args=(hemoglobin, appetite_d))
  - line_fit = minimize(rmse_any_line, [-0.5, 1.1], args=(hemoglobin, appetite_d))
  - line_fit = minimize(rmse_any_line, [0.5, 0.1], args=(hemoglobin, appetite_d))
  - line_fit = minimize(rmse_any_line, [not 0.5, 0.1], args=(hemoglobin, appetite_d))
- question: rmse_fit
  reason: Another start from which minimize reaches the same optimum. A fit is judged by its parameters and cost, and those do not change.
  lines:
  - rmse_fit = minimize(rmse_logit_cost, [- 6, 0.8], args=(hemoglobin, appetite_d))
  - rmse_fit = minimize(rmse_logit_cost, [- 8, 0.8], args=(hemoglobin, appetite_d))
  - rmse_fit = minimize(rmse_logit_cost, [-7, -0.19999999999999996], args=(hemoglobin, appetite_d))
  - rmse_fit = minimize(rmse_logit_cost, [-7, 1.8], args=(hemoglobin, appetite_d))
  - rmse_fit = minimize(rmse_logit_cost, [not 7, 0.8], args=(hemoglobin, appetite_d))
  - rmse_fit = minimize(rmse_logit_cost, [~7, 0.8], args=(hemoglobin, appetite_d))
- question: ml_logit_cost
  reason: Outcomes are 0 or 1, so y >= 1 is y == 1.
  lines:
  - chance_of_outcome = np.where(y >= 1, pps, 1 - pps)
- question: moving_start
  reason: Another start from which the run moves and is stuck. Any such start is right.
  lines:
  - moving_start = [ 7, -1.25]
  - moving_start = [ 9, -1.25]
  - moving_start = [8, - 2.25]
