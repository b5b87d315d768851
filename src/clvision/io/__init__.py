"""Images, video, annotations, results and drawing."""

__all__: list[str] = []
