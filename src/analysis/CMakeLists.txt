sokotty_folder(analysis USES core)
