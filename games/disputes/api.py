from apikit.operations import Routes

routes = Routes("disputes")
