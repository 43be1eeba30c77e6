# Strings that no code uses, but that chat cards stored by a released version still show.
# The build lets the keys in this file be unused. Move a string here with its whole key.
