"""How each kind of model scores the windows of a feature map."""
