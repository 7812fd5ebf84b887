services:
  gofish:
    build: .
    env_file:
      - path: .env
        format: raw  # or Compose would expand a $ in a password
    volumes:
      - data:/data
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
