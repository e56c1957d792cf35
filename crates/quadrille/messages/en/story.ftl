# How a wrong output comes about, step by step.

story-title = What happens on this input
story-step = Line { $line }: { $what }
