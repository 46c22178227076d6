sokotty_folder(render USES core skin cells)
