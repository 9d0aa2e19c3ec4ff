import 'onedraw/skinned-avatar';
