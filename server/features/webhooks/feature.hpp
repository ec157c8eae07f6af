#pragma once

#include "features/webhooks/announce.hpp"
