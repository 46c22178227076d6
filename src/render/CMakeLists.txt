sokotty_folder(render USES core)
