# Mutants of the solution that keep their marks, and why that is right. See docs/fairness.md.
- question: log_loss
  reason: On outcomes that are the whole numbers 0 and 1, both are 1 - y.
  lines:
  - return -y * np.log(p) - (1 >> y) * np.log(1 - p)
  - return -y * np.log(p) - (1 ^ y) * np.log(1 - p)
- question: spruce_fit
  reason: Another start from which minimize reaches the same optimum. A fit is judged by its parameters and cost, and those do not change.
  lines:
  - spruce_fit = minimize(logistic_loss, [ -1, 0], args=(log_diameter, fallen))
  - spruce_fit = minimize(logistic_loss, [ 1, 0], args=(log_diameter, fallen))
  - spruce_fit = minimize(logistic_loss, [0, -1], args=(log_diameter, fallen))
  - spruce_fit = minimize(logistic_loss, [0, 1], args=(log_diameter, fallen))
- question: fall_risk
  reason: The table has one row, so the last row is the first.
  lines:
  - return predict_proba(theta, np.log([diameter]))[ -1, 1]
- question: penalized_fit
  reason: Another start from which minimize reaches the same optimum. A fit is judged by its parameters and cost, and those do not change.
  lines:
  - penalized_fit = minimize(penalized_loss, [ -1, 0], args=(log_diameter, fallen))
  - penalized_fit = minimize(penalized_loss, [ 1, 0], args=(log_diameter, fallen))
  - penalized_fit = minimize(penalized_loss, [0, -1], args=(log_diameter, fallen))
  - penalized_fit = minimize(penalized_loss, [0, 1], args=(log_diameter, fallen))
- question: multiple_fit
  reason: Another start from which minimize reaches the same optimum. A fit is judged by its parameters and cost, and those do not change.
  lines:
  - multiple_fit = minimize(multiple_loss, [ -1, 0, 0], args=(features, fallen))
  - multiple_fit = minimize(multiple_loss, [ 1, 0, 0], args=(features, fallen))
  - multiple_fit = minimize(multiple_loss, [0, -1, 0], args=(features, fallen))
  - multiple_fit = minimize(multiple_loss, [0, 0, -1], args=(features, fallen))
  - multiple_fit = minimize(multiple_loss, [0, 0, 1], args=(features, fallen))
  - multiple_fit = minimize(multiple_loss, [0, 1, 0], args=(features, fallen))
- question: twins
  reason: Another start that reaches the same fit, or another scale that is bold enough.
  lines:
  - training_fit = minimize(logistic_loss, [ -1, 0], args=training)
  - training_fit = minimize(logistic_loss, [ 1, 0], args=training)
  - training_fit = minimize(logistic_loss, [0, -1], args=training)
  - training_fit = minimize(logistic_loss, [0, 1], args=training)
  - twins = [training_fit.x, 19 * training_fit.x]
  - twins = [training_fit.x, 21 * training_fit.x]
