"""The HTTP client that every suite shares, and the parts that our two servers share."""
