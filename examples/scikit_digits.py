"""For users of scikit-image and scikit-learn: the same `hog`, and a pipeline that reads digits."""

import numpy as np
from skimage import data, feature
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

import clvision as clv
from clvision.compat.skimage import hog
from clvision.compat.sklearn import HOGTransformer

photo = data.astronaut()
difference = hog(photo, channel_axis=-1) - feature.hog(photo, channel_axis=-1)
print(f"largest difference from scikit-image: {abs(difference).max():.1e}")

digits = load_digits()
train, test, train_labels, test_labels = train_test_split(
    digits.images.astype(np.uint8), digits.target, random_state=0
)
reader = make_pipeline(HOGTransformer(clv.SkimageHOG(cell=2, block=4)), LinearSVC())
reader.fit(train, train_labels)
print(f"share of digits read correctly: {reader.score(test, test_labels):.3f}")
