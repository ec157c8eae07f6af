-- Admins

-- Reports

-- Names

-- The door

-- Single sign-on

-- Webhooks
