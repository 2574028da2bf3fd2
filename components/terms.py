"""The index: for each link, the terms that it teaches. A term's other names follow an equals sign.

The home page searches it. The tests look for each term in the lesson at its link.
"""

TERMS = {
    "describe?view=centre": "mean = average, median, skewness, histogram, outlier",
    "describe?view=spread": (
        "standard deviation = SD, variance, outlier, quantile = percentile, quartile, "
        "interquartile range = IQR, box plot"
    ),
    "describe?view=samples": "population, sample, parameter, statistic, unbiased",
    "describe?view=divisor": (
        "n − 1 = Bessel's correction = sample variance, degrees of freedom = df"
    ),
    "distributions?view=shapes": (
        "random variable, probability mass function = PMF, binomial = binomial distribution, "
        "mean = expected value = expectation"
    ),
    "distributions?view=shapes&family=normal": (
        "normal = normal distribution = Gaussian distribution = bell curve, "
        "density = probability density = PDF"
    ),
    "distributions?view=shapes&family=poisson": "Poisson",
    "distributions?view=shapes&family=geometric": "geometric",
    "distributions?view=shapes&family=hypergeometric": "hypergeometric",
    "distributions?view=shapes&family=uniform": "uniform",
    "distributions?view=shapes&family=exponential": "exponential",
    "distributions?view=shapes&family=t": "t = Student's t distribution",
    "distributions?view=shapes&family=chi2": "chi-square = χ² distribution",
    "distributions?view=shapes&family=beta": "beta",
    "distributions?view=tails": (
        "cumulative distribution function = CDF, z-score = standard score, quantile"
    ),
    "distributions?view=draws": "law of large numbers",
    "distributions?view=neighbours": "normal approximation, continuity correction",
    "coin?view=test": (
        "p-value, null hypothesis = hypothesis test, binomial test = test of a proportion, "
        "one-sided = one-tailed, two-sided = two-tailed"
    ),
    "coin?view=interval": "confidence interval = CI, Clopper–Pearson, Wilson, Wald, coverage",
    "coin?view=errors": (
        "type I error = type 1 error, type II error = type 2 error, rejection region, "
        "significance level = alpha, power"
    ),
    "coin?view=bayes": "prior, posterior, credible interval, Bayes' rule = Bayesian inference",
    "clt?view=sampling": "standard error = SE, sampling distribution, central limit theorem = CLT",
    "clt?view=shape": "skewness, Cauchy",
    "clt?view=large-numbers": "law of large numbers = LLN, bias = sampling bias",
    "bootstrap?view=resample": (
        "resampling = sampling with replacement, standard error, percentile interval, BCa, "
        "bootstrap-t"
    ),
    "bootstrap?view=coverage": "confidence interval = CI, coverage, t interval = margin of error",
    "bootstrap?view=failures": "dependent = block bootstrap",
    "permutation?view=shuffle": (
        "permutation test = randomisation test = non-parametric test, exact p = exact p-value, "
        "null hypothesis"
    ),
    "permutation?view=coins": "Fisher's exact test, hypergeometric",
    "permutation?view=tea": "tea tasting = lady tasting tea",
    "permutation?view=alarms": "false alarm",
    "t-test?view=groups": (
        "Welch's test = two-sample t test = independent samples = unpaired, pooled, "
        "Cohen's d = effect size, Levene's test, standard error, critical value"
    ),
    "t-test?view=one": "one mean = one-sample t test, z test, degrees of freedom = df",
    "t-test?view=pairs": "paired t test = matched pairs",
    "t-test?view=alarms": "Welch's test, pooled = unequal variances",
    "power?view=errors": (
        "power, type I error = type 1 error, type II error = type 2 error, effect size, "
        "noncentral t"
    ),
    "power?view=repeat": "winner's curse, p-value",
    "power?view=plan": "sample size",
    "power?view=discoveries": "false discovery rate = FDR, positive predictive value = PPV",
    "ab?view=analyse": (
        "A/B test = split test = two proportions, lift, conversion rate, z test, A/A test, "
        "sample-ratio check = SRM"
    ),
    "ab?view=plan": "sample size, power",
    "ab?view=peek": "peeking = optional stopping = sequential testing, Pocock, O'Brien–Fleming",
    "ab?view=many": (
        "many tests = multiple testing = multiple comparisons = p-hacking, Bonferroni, Holm, "
        "Benjamini–Hochberg, winner's curse"
    ),
    "chi-square?view=table": (
        "test of independence = contingency table, expected count, Pearson residual, Cramér's V, "
        "degrees of freedom = df"
    ),
    "chi-square?view=shuffle": "simulated p = Monte Carlo test",
    "chi-square?view=fit": "goodness of fit, Cohen's w",
    "chi-square?view=small": "Yates's correction, rule of 5",
    "anova?view=groups": (
        "one-way ANOVA, sum of squares, mean square, Tukey = post hoc test = Tukey's HSD"
    ),
    "anova?view=luck": "F distribution = F test, Welch's F",
    "anova?view=blocks": "randomised block design",
    "anova?view=two-way": "two-way ANOVA = factorial design, interaction, main effect",
    "normality?view=qq": "Q–Q plot = quantile–quantile plot, Shapiro–Wilk, kurtosis",
    "normality?view=ks": "Kolmogorov–Smirnov = KS test, Lilliefors",
    "normality?view=size": "Shapiro–Wilk",
    "correlation?view=rectangles": "Pearson's correlation = correlation coefficient, covariance",
    "correlation?view=guess": "guess r = scatter plot",
    "correlation?view=shapes": "Spearman = rank correlation, outlier",
    "correlation?view=repeat": "Fisher's z",
    "regression?view=fit": (
        "slope, R² = R-squared = coefficient of determination, prediction = prediction interval, "
        "confidence band, intercept"
    ),
    "regression?view=eye": "least squares = OLS = line of best fit, residual",
    "regression?view=diagnose": (
        "residual plot = diagnostics, leverage, Cook's distance = influence"
    ),
    "regression?view=diagnose&flaw=fan": "fan = heteroscedasticity = heteroskedasticity",
    "regression?view=diagnose&flaw=groups": "Simpson's paradox, lurking = confounding",
    "regression?view=repeat": "Gauss–Markov theorem, assumptions",
    "multiple-regression?view=noise": "adjusted R² = adjusted R-squared, AIC",
    "multiple-regression?view=slopes": "coefficient, dummy = indicator variable",
    "multiple-regression?view=overlap": (
        "collinearity = multicollinearity, variance inflation factor = VIF"
    ),
    "multiple-regression?view=logs": "elasticity, logs = log transformation",
    "likelihood?view=climb": "maximum likelihood = MLE = log-likelihood",
    "likelihood?view=curvature": "Wald interval, likelihood interval",
    "likelihood?view=repeat": "estimator, Fisher information, bias",
    "likelihood?view=aic": "AIC = Akaike information criterion = model selection",
    "logistic?view=curve": "odds, odds ratio, separate = separation, log-odds = logit, sigmoid",
    "logistic?view=eye": "log loss = cross-entropy",
    "logistic?view=predictors": "deviance",
    "logistic?view=repeat": "covers = coverage",
    "roc?view=threshold": (
        "threshold = confusion matrix, sensitivity, specificity, precision, recall, "
        "false positive, false negative, accuracy, F1"
    ),
    "roc?view=curves": "ROC curve = receiver operating characteristic, precision–recall curve",
    "roc?view=area": "AUC = area under the curve",
    "roc?view=costs": "prevalence = class imbalance, cost",
    "naive-bayes?view=counts": (
        "Bayes' rule = Bayes' theorem = conditional probability, prior = base rate, posterior, "
        "likelihood ratio"
    ),
    "naive-bayes?view=classify": "naive Bayes = classifier = classification",
    "naive-bayes?view=overconfidence": "too sure = calibration",
    "entropy?view=impurity": "entropy, Gini impurity",
    "entropy?view=split": "information gain, decision tree",
    "entropy?view=greedy": "greedy",
    "cross-validation?view=overfit": (
        "overfitting, underfitting, mean squared error = MSE, training error = train and test error"
    ),
    "cross-validation?view=folds": "fold = k-fold = leave-one-out",
    "cross-validation?view=compare": "correction = corrected t test = comparing models",
    "cross-validation?view=drift": "drift, out of time",
    "regularization?view=tame": (
        "ridge = L2 penalty = regularisation, variance = bias–variance trade-off"
    ),
    "regularization?view=paths": "paths = shrinkage, standardise, elastic net",
    "regularization?view=zero": "lasso = L1 penalty = feature selection",
    "regularization?view=choose": "choose λ = lambda = tuning, cross-validation",
    "mvn?view=shape": (
        "covariance matrix, Mahalanobis distance, marginal, "
        "multivariate normal = bivariate normal = multivariate Gaussian"
    ),
    "mvn?view=slice": "conditional distribution, regression to the mean",
    "mvn?view=fit": "ellipse",
    "mvn?view=many": "Gaussian process",
    "gp?view=posterior": "Gaussian process = GP = kriging, length scale, posterior",
    "gp?view=kernel": "kernel = covariance function, RBF = squared exponential, Matérn",
    "gp?view=learn": "marginal likelihood, optimise = hyperparameters",
}
