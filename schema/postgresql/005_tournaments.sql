-- Groups

-- Tournaments

-- Rounds
