sokotty_folder(formats USES core)
