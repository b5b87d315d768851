"""Find faces with code written for dlib: python examples/dlib_faces.py PHOTO"""

import sys

import clvision as clv
from clvision.compat import dlib  # in place of `import dlib`

if len(sys.argv) != 2:
    sys.exit(__doc__)
image = clv.read_image(sys.argv[1])
detector = dlib.get_frontal_face_detector()
for face, score, index in zip(*detector.run(image, upsample_num_times=1), strict=True):
    print(f"{face} score {score:.2f}, filter {index}")
