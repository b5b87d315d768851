"""The linear method: a support vector machine for each template."""
