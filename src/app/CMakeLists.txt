sokotty_folder(app USES search store render)
