import 'onedraw/club-emblem';
