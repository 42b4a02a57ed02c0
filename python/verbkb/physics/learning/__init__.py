"""Learning relative physical knowledge from labels and text (Forbes and Choi 2017)."""
