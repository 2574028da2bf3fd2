"""What the exported scripts share."""

FIT_CODE = """
def fit(X, y):
    '''The coefficients, their covariance and the log-likelihood. X is centred and scaled.'''
    design = np.column_stack([np.ones(y.size), X])
    # C=np.inf turns off the penalty, which is on by default; the default tol stops too soon.
    model = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-13, fit_intercept=False)
    b = model.fit(design, y).coef_[0]
    p = special.expit(design @ b)
    curvature = design.T @ (design * (p * (1 - p))[:, None])
    return b, np.linalg.inv(curvature), special.log_expit((2 * y - 1) * (design @ b)).sum()
""".replace("'''", '"""')
IMPORTS = """
import numpy as np
from scipy import special
from sklearn.linear_model import LogisticRegression
"""
