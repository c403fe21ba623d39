"""What users may do about their own data, which lies in every other app."""
