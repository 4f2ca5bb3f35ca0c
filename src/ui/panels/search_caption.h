#pragma once

#include "layout/search_film.h"

#include <QString>

namespace elbowroom {

/// What part of the work a frame belongs to, in a few words.
QString headingOf(const SearchFilm& film, const SearchFilm::Moment& moment);
/// What happens in it and why, in one line.
QString explanationOf(const SearchFilm::Moment& moment);

} // namespace elbowroom
