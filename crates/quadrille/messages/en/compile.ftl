# Compile errors in plain words.
