"""The one HTTP adapter, which every suite shares."""
