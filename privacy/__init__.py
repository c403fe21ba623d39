"""Downloads and erases a user's data, through each app's hooks (`accounts.data_hooks`)."""
