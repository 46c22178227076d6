sokotty_folder(core)
