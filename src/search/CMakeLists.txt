sokotty_folder(search USES analysis LIBRARIES Threads::Threads)
