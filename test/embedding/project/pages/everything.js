import 'onedraw';
