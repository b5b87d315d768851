"""Operations on each element by itself."""

__all__: list[str] = []
