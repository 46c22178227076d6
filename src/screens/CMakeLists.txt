sokotty_folder(screens USES app)
