def sgd(value, gradient, rate):
    return value - rate * gradient
