from apikit.operations import Routes

routes = Routes("webhooks")
